kind: encoding
title: {ru: Веса несбалансированных классов, en: Weights for imbalanced classes}
statement:
  ru: >-
    Банк делит заёмщиков на надёжных (A), рискованных (B) и безнадёжных (C). Подберите веса объектов так, чтобы
    при обучении все три класса значили одинаково. {{classes}}
  en: >-
    A bank sorts its borrowers into sound (A), risky (B) and hopeless (C). Weight the objects so that all three
    classes matter alike in training. {{classes}}
data:
  classes: {A: 480, B: 100, C: 20}
ask: [weight]
