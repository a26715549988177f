kind: correlation
title: {ru: Цена и спрос, en: Price and demand}
statement:
  ru: >-
    Магазин несколько раз менял цену товара (price) и записывал, сколько штук продано за день (sold).
    Насколько тесна линейная связь между ценой и спросом? {{table}}
  en: >-
    A shop changed the price of an item several times (price) and noted how many it sold in a day (sold).
    How close is the linear relation between price and demand? {{table}}
data:
  table:
    price: [12, 15, 10, 18, 13, 16]
    sold: [24, 21, 27, 15, 19, 20]
  x: price
  y: sold
ask: [covariance, pearson]
