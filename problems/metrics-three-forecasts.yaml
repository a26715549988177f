kind: regression-metrics
title: {ru: Три прогноза спроса, en: Three forecasts of demand}
statement:
  ru: >-
    Модели A, B и C предсказывали дневной спрос на товар; сколько было продано, показывает sales.
    Сравните модели по квадратам и по модулям ошибок. {{table}}
  en: >-
    Models A, B and C have forecast the daily demand for a product, and sales shows how much was sold.
    Compare the models by their squared and their absolute errors. {{table}}
data:
  table:
    sales: [12, 18, 15, 24, 21]
    A: [12, 18, 16, 18, 21]
    B: [14, 16, 17, 22, 22]
    C: [9, 19, 19, 22, 24]
  actual: sales
ask: [mse, mae, best]
