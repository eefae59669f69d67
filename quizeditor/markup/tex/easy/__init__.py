"""The easy spelling of formulas, for those who know no TeX: 3/4, sqrt(2), SO4 2-."""
