line: 507
section: {ru: Критерии Акаике и Шварца, en: The Akaike and Schwarz criteria}
fault: ill-posed
about: {ru: Выбор наилучшей модели, en: Choosing the best model}
printed: {ru: у неё минимальны оба критерия, en: it has the least value of both criteria}
right:
  ru: нужно выбрать один критерий или назвать лучшую модель по каждому
  en: settle on one criterion, or name the best model by each
why:
  ru: Такой модели может не быть. Если при ста наблюдениях новый признак уменьшает $\ln \hat{\sigma}^2$ на $0.03$, критерий Акаике падает на $0.01$, а критерий Шварца растёт примерно на $0.016$.
  en: There may be no such model. If, with a hundred observations, a new feature lowers $\ln \hat{\sigma}^2$ by $0.03$, Akaike's criterion falls by $0.01$ while Schwarz's rises by about $0.016$.
caveat: {ru: Неточность мелкая., en: The fault is a minor one.}
