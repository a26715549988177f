line: 575
section: {ru: Линейно разделимый случай, en: The linearly separable case}
fault: statement
about: {ru: Величина отступа, en: The size of the margin}
printed:
  ru: '*среднее* расстояние от гиперплоскости до объектов'
  en: the *mean* distance from the hyperplane to the objects
right:
  ru: отступ классификатора — *наименьшее* из этих расстояний, а отступ объекта пропорционален его собственному расстоянию
  en: the classifier's margin is the *least* of these distances, and an object's margin is proportional to its own distance
why:
  ru: Далёкие объекты меняют среднее, но не ширину разделяющей полосы. Чуть выше и в следующем разделе конспект сам определяет отступ через ближайший объект.
  en: Far objects change the mean, but not the width of the separating strip. Just above, and in the next section, the notes themselves define the margin by the nearest object.
proof:
  given: {x: [-1, 1, 4], y: [-1, 1, 1]}
  printed: 2*sum(abs(x_i), i, 1, 3)/3
  corrected: 2*min(abs(x_1), abs(x_2), abs(x_3))
  problem:
    kind: svm
    data: {table: {x: [-1, 1, 4], y: [-1, 1, 1]}, target: y}
  answer: width
  by:
    ru: удвоенный отступ, то есть ширина полосы, которую строит метод опорных векторов
    en: twice the margin, that is, the width of the strip that the support vector machine finds
