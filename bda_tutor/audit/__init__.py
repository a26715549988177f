"""False equalities in a document: its maths found, split into chains, and each link judged."""
