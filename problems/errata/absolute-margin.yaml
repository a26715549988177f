line: 390
section: {ru: Обучение модели, en: Training the model}
fault: statement
about: {ru: Что максимизируют при обучении, en: What training maximises}
printed: {ru: абсолютную величину отступа, en: the absolute value of the margin}
right:
  ru: сам отступ, с учётом знака
  en: the margin itself, sign included
why:
  ru: 'Большой по модулю отрицательный отступ — это уверенная ошибка: при отступе $-10$ логистическая потеря около $10$, а при отступе $1$ — около $0.31$. Формула под этой фразой верна. В сноске к разделу «Решаемые задачи» абсолютной величиной отступа названо и скалярное произведение, хотя у него есть знак.'
  en: 'A large negative margin is a confident error: the logistic loss is about $10$ at the margin $-10$, and about $0.31$ at the margin $1$. The formula under the sentence is right. A footnote in “The problems to be solved” also calls the inner product the absolute margin, though it has a sign.'
