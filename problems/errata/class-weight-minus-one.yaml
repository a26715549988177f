line: 644
section:
  ru: Логистическая регрессия — задание параметров
  en: 'Logistic regression: setting the parameters'
fault: typo
about: {ru: Веса классов по умолчанию, en: The default class weights}
printed: '$-1$'
right:
  ru: '$1$ у каждого класса'
  en: '$1$ for every class'
why:
  ru: Значение `None` означает единичные веса, а `class_weight=-1` библиотека отвергает.
  en: The value `None` means weights of one, and the library rejects `class_weight=-1`.
caveat:
  ru: Скорее всего, это тире, которое слилось с единицей и читается как минус.
  en: Most likely it is a dash that has run into the 1 and reads as a minus.
