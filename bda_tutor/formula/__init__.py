"""One formula tree: read from text, valued exactly or numerically, compared, rounded and printed."""
