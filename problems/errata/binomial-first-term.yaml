line: 735
section: {ru: Ансамбль алгоритмов, en: Ensembles of algorithms}
fault: formula
about: {ru: Первое слагаемое биномиального разложения, en: The first term of the binomial expansion}
printed: '$C_n^0 p^0$'
right: '$C_n^0 p^0 (1 - p)^n$'
why:
  ru: Без последнего множителя одно это слагаемое равно единице, и сумма вероятностей её превышает. Ошибке голосования отвечают только слагаемые, где ошиблись больше половины классификаторов.
  en: Without its last factor this term alone is one, and the probabilities add up to more than that. The vote's error is only those terms in which over half the classifiers err.
proof:
  given: {n: 3, p: 1/2}
  printed: binomial(n, 0)*p^0 + sum(binomial(n, k)*p^k*(1 - p)^(n - k), k, 1, n)
  corrected: binomial(n, 0)*p^0*(1 - p)^n + sum(binomial(n, k)*p^k*(1 - p)^(n - k), k, 1, n)
  witness: (p + (1 - p))^n
  by:
    ru: вся сумма как степень $(p + (1 - p))^n$, без разложения
    en: the whole sum as the power $(p + (1 - p))^n$, unexpanded
