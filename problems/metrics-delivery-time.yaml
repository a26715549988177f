kind: regression-metrics
title: {ru: Прогноз времени доставки, en: Forecasting delivery times}
statement:
  ru: >-
    Служба доставки сравнила обещанное время в минутах (forecast) с тем, сколько заказ ехал на самом деле (actual).
    Оцените качество прогноза. {{table}}
  en: >-
    A delivery service has compared the times it promised, in minutes (forecast), with the times that the orders
    really took (actual). Judge the forecast. {{table}}
data:
  table:
    actual: [20, 40, 25, 50, 30]
    forecast: [23, 36, 24, 55, 33]
ask: [rmse, mae, mape, r2]
corrections: [mae-ceiling, sse-as-explained]
