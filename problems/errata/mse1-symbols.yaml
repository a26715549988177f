line: 688
section: {ru: Задания на РК, en: Tasks for the mid-term}
fault: notation
about: {ru: Подсказка к сумме квадратов ошибок, en: The hint for the sum of squared errors}
printed:
  ru: формула MSE; $f_i$ не определено
  en: the formula for the MSE; $f_i$ is undefined
right:
  ru: сумма равна $N \cdot \mathrm{MSE}$; $f_i$ — столбец fact
  en: the sum is $N \cdot \mathrm{MSE}$; $f_i$ is the column “fact”
