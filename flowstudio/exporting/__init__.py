"""A model as PMML, SQL or plain rules, and the stream that scores with it alone."""
