kind: ensemble
title: {ru: Голосование пяти классификаторов, en: A vote of five classifiers}
data:
  voters: 5
  error: 0.3
