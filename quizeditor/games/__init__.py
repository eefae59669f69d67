"""The games that a table can host. They do no input or output: chance and time are passed in."""
