kind: confusion
title: {ru: Макро- и микроусреднение, en: Macro and micro averages}
data:
  table:
    actual: [A, B, A, C, A, B, A, A, C, B, A, A, B, A]
    predicted: [A, B, A, A, A, A, A, B, C, B, A, A, C, A]
ask: [macro_recall, macro_f1, micro_f1]
