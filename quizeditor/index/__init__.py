"""The quiz as index.xml, in our own format or in another program's dialect."""

INDEX = "index.xml"
