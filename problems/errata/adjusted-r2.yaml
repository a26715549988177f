line: 510
section: {ru: Меры качества прогнозирования, en: Measures of prediction quality}
fault: formula
about: {ru: Скорректированный коэффициент детерминации, en: The adjusted coefficient of determination}
printed: '$R^2 - \frac{r}{l - r}(1 - R^2)$'
right:
  ru: '$R^2 - \frac{r}{l - r - 1}(1 - R^2)$, где $r$ — число признаков'
  en: '$R^2 - \frac{r}{l - r - 1}(1 - R^2)$, where $r$ counts the features'
why:
  ru: Свободный член тоже отнимает степень свободы. Если включить его в $r$, множителем будет $\frac{r - 1}{l - r}$, что тоже не совпадает с напечатанным.
  en: The intercept takes a degree of freedom too. If $r$ includes it, the factor is $\frac{r - 1}{l - r}$, which is not the printed one either.
caveat:
  ru: Для регрессии без свободного члена с нецентрированным $R^2$ напечатанная формула верна, и её можно принять как соглашение курса. Но в конспекте свободный член есть, а $R^2$ центрирован.
  en: For a regression through the origin with an uncentred $R^2$ the printed formula is right, and it can be adopted as a convention of the course. But the notes have an intercept and a centred $R^2$.
proof:
  given: {l: 5, r: 1, SSE: 12/5, TSS: 6}
  printed: 1 - SSE/TSS - r/(l - r)*SSE/TSS
  corrected: 1 - SSE/TSS - r/(l - r - 1)*SSE/TSS
  problem:
    kind: least-squares
    data: {table: {x: [1, 2, 3, 4, 5], y: [2, 4, 5, 4, 5]}, target: y}
  answer: adjusted_r2
  by:
    ru: решение задачи МНК для ответов $(2;\, 4;\, 5;\, 4;\, 5)$ при $x$ от $1$ до $5$
    en: solving least squares for the targets $(2;\, 4;\, 5;\, 4;\, 5)$ at $x$ from $1$ to $5$
