kind: confusion
title: {ru: Поиск мошеннических платежей, en: Catching fraudulent payments}
statement:
  ru: >-
    Банк проверил систему, которая блокирует подозрительные платежи. Мошеннических платежей заблокировано {{tp}},
    пропущено {{fn}}; честных заблокировано {{fp}}, пропущено {{tn}}. Положительный класс — мошенничество.
  en: >-
    A bank has tested a system that blocks suspicious payments. Of the fraudulent payments it blocked {{tp}} and let
    through {{fn}}; of the honest ones it blocked {{fp}} and let through {{tn}}. Fraud is the positive class.
data: {tp: 24, fp: 36, fn: 16, tn: 924}
ask: [precision, recall, f1, accuracy]
