kind: ensemble
title: {ru: Формула ошибки голосования, en: A formula for the error of a vote}
source: {ru: 'Конспект, раздел «Ансамбль алгоритмов»', en: 'The notes, section “An ensemble of algorithms”'}
data:
  voters: 3
  error: p
  at: 0.2
ask: [majority_error, error_at]
corrections: [binomial-first-term]
