line: 323
section: {ru: Постановка задачи классификации, en: The classification problem}
fault: notation
about: {ru: Объект множества, en: An object of a set}
printed: '$X_t \subset X$'
right: '$X_t \in X$'
