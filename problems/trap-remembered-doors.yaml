kind: trap
title: {ru: 'Ловушка: путник запоминает двери', en: A trap whose doors are remembered}
source: {ru: 'Числа из конспекта, раздел «Задачи с РК»', en: 'The numbers of the notes, section “Mid-term problems”'}
data:
  doors:
    - {time: 3, exit: true}
    - {time: 2}
    - {time: 1}
  remembers: true
ask: [mean, variance]
