line: 364
section: {ru: Верхняя оценка пороговой функции потерь, en: Upper bounds on the threshold loss}
fault: statement
about: {ru: Что даёт минимизация верхней оценки, en: What minimising an upper bound achieves}
printed: {ru: вместе с оценкой минимизируется и пороговая потеря, en: it minimises the threshold loss as well}
right:
  ru: пороговая потеря лишь ограничивается сверху, а точки минимума могут различаться
  en: it only caps the threshold loss, and the two minimisers may differ
why:
  ru: Возьмём один признак, модель без свободного члена и три объекта, у которых $y_i x_i$ равны $1$, $1$ и $-3$. Кусочно-линейная потеря минимальна при весе $-\frac{1}{3}$, и ошибок тогда две, а при весе $1$ ошибка одна.
  en: Take one feature, no intercept, and three objects whose $y_i x_i$ are $1$, $1$ and $-3$. The hinge loss is least at the weight $-\frac{1}{3}$, which makes two errors, while the weight $1$ makes one.
caveat: {ru: На лекциях так часто говорят для краткости., en: Lecturers often say this for short.}
