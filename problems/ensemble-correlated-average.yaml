kind: ensemble
title: {ru: Усреднение коррелированных регрессоров, en: Averaging correlated regressors}
data:
  members: 10
  variance: 8
  correlation: 0.25
ask: [average_variance, average_std]
