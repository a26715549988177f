line: 690
section:
  ru: Решающие деревья, случайный лес
  en: Decision trees and random forests
fault: statement
about: {ru: Определение дерева, en: The definition of a tree}
printed: {ru: граф без циклов, en: a graph with no cycles}
right:
  ru: '*связный* граф без циклов'
  en: a *connected* graph with no cycles
why:
  ru: 'Граф без циклов — это лес: две вершины без рёбер циклов не содержат, но дерева не образуют. Ниже в том же разделе связность упомянута.'
  en: 'A graph with no cycles is a forest: two vertices and no edge have no cycle, yet form no tree. Later in the section the notes do mention connectedness.'
