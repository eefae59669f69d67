"""Word's equations and EQ fields as formulas. Loaded only for a document that has one."""
