line: 501
section: {ru: Критерии Акаике и Шварца, en: The Akaike and Schwarz criteria}
fault: typo
about: {ru: Обозначение критерия Шварца, en: The name of the Schwarz criterion}
printed: AIC
right: {ru: BIC (или SC), en: BIC (or SC)}
why:
  ru: Иначе под одним именем оказываются два критерия. При ста наблюдениях и двух признаках штраф Акаике равен $0.04$, а штраф Шварца — около $0.092$.
  en: Otherwise one name stands for two criteria. With a hundred observations and two features, Akaike's penalty is $0.04$ and Schwarz's about $0.092$.
