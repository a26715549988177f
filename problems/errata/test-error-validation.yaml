line: 311
section: {ru: Тестирование модели, en: Testing a model}
fault: statement
about: {ru: Где измеряют ошибку теста, en: Where the test error is measured}
printed: {ru: на валидационной выборке, en: on the validation set}
right: {ru: на тестовой выборке, en: on the test set}
why:
  ru: По валидационной выборке уже подобраны гиперпараметры, поэтому ошибка на ней в среднем занижена.
  en: The validation set has already served to choose the hyperparameters, so the error on it tends to be too low.
