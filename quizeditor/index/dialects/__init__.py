"""Other programs' index.xml: learnt from the file itself, and written back as it was found."""
