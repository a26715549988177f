line: 502
section: {ru: Критерии Акаике и Шварца, en: The Akaike and Schwarz criteria}
fault: statement
about: {ru: Состоятельность критериев, en: The consistency of the criteria}
printed: {ru: оба критерия строго состоятельны, en: both criteria are strongly consistent}
right:
  ru: критерий Шварца состоятелен, а критерий Акаике — нет
  en: the Schwarz criterion is consistent, and Akaike's is not
why:
  ru: Как бы ни росла выборка, критерий Акаике включает бесполезный признак с вероятностью около $0.157$, а с принятым в конспекте делителем $l - r$ — около $0.083$. У критерия Шварца эта вероятность стремится к нулю.
  en: However large the sample grows, Akaike's criterion admits a useless feature with a probability of about $0.157$, or about $0.083$ with the notes' divisor $l - r$. Under the Schwarz criterion this probability tends to zero.
caveat:
  ru: Слова о состоятельности стоят под формулой Шварца; к обоим критериям их относит только множественное число.
  en: The words on consistency stand under Schwarz's formula; only their plural extends them to both criteria.
