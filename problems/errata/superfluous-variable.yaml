line: 544
section: {ru: Линейная регрессия, en: Linear regression}
fault: typo
about: {ru: Два критерия включения переменной, en: Two criteria for including a variable}
printed:
  ru: исправленный $R^2$ растёт, а другие коэффициенты заметно смещаются при включении *лишней* переменной
  en: the adjusted $R^2$ rises, and the other coefficients shift markedly, when a *superfluous* variable is included
right:
  ru: это признаки *существенной* переменной
  en: these are signs of a *relevant* variable
why:
  ru: Исправленный $R^2$ растёт в точности тогда, когда у новой переменной $|t| > 1$. В разделе «Меры качества прогнозирования» те же критерии даны без слова «лишней».
  en: The adjusted $R^2$ rises exactly when the new variable has $|t| > 1$. The section “Measures of prediction quality” gives the same criteria without the word.
caveat:
  ru: Возможно, «лишней» здесь значит «ещё одной».
  en: The Russian word may be meant as “one more”.
