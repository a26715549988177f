line: 51
section: {ru: Типы задач анализа данных, en: Types of data analysis problems}
fault: typo
about: {ru: Что такое прогнозирование, en: What prediction is}
printed: {ru: определяется новый класс или новый объект, en: it determines a new class or a new object}
right:
  ru: определяется класс нового объекта или значение целевой переменной для него
  en: it determines the class of a new object, or its target value
why:
  ru: Набор классов известен заранее. Новым, то есть не входившим в обучающую выборку, бывает объект.
  en: The classes are known beforehand. What is new, that is, absent from the training sample, is the object.
