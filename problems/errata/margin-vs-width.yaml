line: 586
section: {ru: Отступ классификатора, en: The margin of a classifier}
fault: notation
about:
  ru: Ширина полосы $\frac{2}{\|w\|}$
  en: The strip's width $\frac{2}{\|w\|}$
printed: {ru: отступ классификатора, en: the classifier's margin}
right:
  ru: удвоенный отступ, по определению самого конспекта
  en: twice the margin, as the notes define it
