line: 645
section:
  ru: Логистическая регрессия — задание параметров
  en: 'Logistic regression: setting the parameters'
fault: statement
about:
  ru: На какие решатели действует `max_iter`
  en: Which solvers obey `max_iter`
printed:
  ru: только на `newton-cg`, `sag` и `lbfgs`
  en: only `newton-cg`, `sag` and `lbfgs`
right:
  ru: на все, включая `liblinear` и `saga`
  en: all of them, `liblinear` and `saga` included
why:
  ru: При `max_iter=1` оба этих решателя останавливаются после первой итерации (scikit-learn 1.9.1; `liblinear` ведёт себя так же и в 1.2.1, современной конспекту).
  en: With `max_iter=1` both of these stop after the first iteration (scikit-learn 1.9.1; `liblinear` does the same in 1.2.1, which is of the notes' time).
