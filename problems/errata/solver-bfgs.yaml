line: 637
section:
  ru: Логистическая регрессия — задание параметров
  en: 'Logistic regression: setting the parameters'
fault: statement
about: {ru: Название решателя, en: The name of a solver}
printed: '`bfgs`'
right: '`lbfgs`'
why:
  ru: В `LogisticRegression` реализован вариант BFGS с ограниченной памятью, а значение `bfgs` вызывает ошибку. В сигнатуре выше и в абзаце ниже название дано верно.
  en: '`LogisticRegression` has the limited-memory form of BFGS, and the value `bfgs` raises an error. The signature above and the paragraph below have the name right.'
