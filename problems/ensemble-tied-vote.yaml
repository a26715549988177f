kind: ensemble
title: {ru: Когда голоса делятся поровну, en: When the vote is tied}
data:
  voters: 4
  error: 0.1
  tie: coin
