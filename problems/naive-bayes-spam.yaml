kind: naive-bayes
title: {ru: Байесовский спам-фильтр, en: A Bayesian spam filter}
statement:
  ru: >-
    О каждом письме известно, есть ли в нём ссылка ($x_1$), вложение ($x_2$) и слово «срочно» ($x_3$), а также спам ли это ($Y$);
    единица означает «да». Примените наивный байесовский классификатор без сглаживания к новому письму $x$, у которого {{query}}. {{table}}
  en: >-
    For each email it is known whether it has a link ($x_1$), an attachment ($x_2$) and the word “urgent” ($x_3$), and whether it is spam ($Y$);
    1 means yes. Apply a naive Bayes classifier with no smoothing to a new email $x$ with {{query}}. {{table}}
data:
  table:
    x1: [1, 0, 1, 1, 0, 0, 1, 0, 1, 0]
    x2: [0, 1, 1, 0, 0, 1, 0, 0, 1, 1]
    x3: [1, 0, 0, 1, 0, 1, 0, 1, 1, 0]
    Y: [1, 0, 0, 1, 0, 0, 0, 1, 1, 0]
  target: Y
  query: {x1: 1, x2: 0, x3: 1}
ask: [prior.1, posterior.1, prediction]
