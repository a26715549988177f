# The rules of marking. This file is yours: it is never overwritten. Edit it and run `bda-tutor grade` again.

# The share of a question's points that each verdict earns.
shares:
  correct: 1
  follow-through: 0.5
  imprecise: 0.5
  mistake: 0
  wrong: 0

# For a fault found after printing. Name a question (1.auc) or a whole problem (1);
# {question: 1.auc, variants: [3, 7]} limits it to some variants.

# Left out of the total and of what it is out of.
void: []

# Full points for everyone who sat the exam.
credit: []

# Another answer that is also correct: a value, a label, or a formula in the problem's answers.
#   - {question: 1.auc, key: 1 - auc}
#   - {question: 1.gini, key: 5/12, variants: [7]}
second_keys:
