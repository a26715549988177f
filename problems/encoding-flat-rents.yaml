kind: encoding
title: {ru: Три способа закодировать район, en: Three ways to encode a district}
data:
  table:
    district: [north, centre, south, centre, north, south, centre, north, centre]
    area: [38, 45, 52, 30, 41, 35, 56, 48, 42]
    rent: [32, 55, 36, 44, 34, 27, 63, 39, 48]
  target: rent
  smoothing: 3
ask: [one_hot, label.south, target.south, smoothed.south]
corrections: [target-enc-circular]
