line: 156
section: {ru: Отбор признаков, en: Feature selection}
fault: statement
about: {ru: Что измеряет критерий хи-квадрат, en: What the chi-square test measures}
printed:
  ru: силу линейной зависимости между признаком и целевой переменной
  en: the strength of the linear dependence between a feature and the target
right:
  ru: отклонение двух категориальных переменных от независимости, какой бы ни была связь
  en: how far two categorical variables are from independence, whatever form the link takes
why:
  ru: Пусть $x$ по десять раз принимает значения $-1$, $0$ и $1$, а $y$ равен его квадрату. Корреляция Пирсона нулевая, но статистика хи-квадрат равна $30$ при двух степенях свободы, и независимость уверенно отвергается.
  en: Let $x$ take each of $-1$, $0$ and $1$ ten times, and let $y$ be its square. Pearson's correlation is zero, yet the chi-square statistic is $30$ on two degrees of freedom, and independence is firmly rejected.
caveat:
  ru: Речь о критерии для таблицы сопряжённости. Функция `chi2` из scikit-learn на числовом столбце лишь сравнивает его суммы по классам; чтобы она заметила такую связь, нужно one-hot-кодирование.
  en: This is about the test on a contingency table. On a numeric column, scikit-learn's `chi2` only compares the sums by class; it needs one-hot columns to notice such a link.
