kind: absorbing-chain
title: {ru: Путь покупателя по сайту, en: A shopper's path through a site}
statement:
  ru: >-
    Посетитель магазина переходит между каталогом (состояние 1), страницей товара (2) и корзиной (3), пока не оплатит заказ (4)
    или не уйдёт с сайта (5); последние два состояния поглощающие. В таблице даны вероятности переходов за один шаг. {{transitions}}
  en: >-
    A visitor to a shop moves among the catalogue (state 1), a product's page (2) and the basket (3), until paying (4)
    or leaving the site (5); these last two states absorb. The table gives the probabilities of each step. {{transitions}}
data:
  transitions:
    - [0.3, 0.5, 0, 0, 0.2]
    - [0.4, 0, 0.5, 0, 0.1]
    - [0, 0.2, 0, 0.6, 0.2]
    - [0, 0, 0, 1, 0]
    - [0, 0, 0, 0, 1]
ask: [steps.1, steps.3]
