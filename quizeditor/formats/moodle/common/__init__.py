"""What GIFT and Moodle XML share: both describe Moodle's kinds of question."""
