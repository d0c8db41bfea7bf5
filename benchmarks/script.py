"""What one would write with pandas and scikit-learn in place of a stream.

python script.py FILE TARGET CRITERION LEAST_IN_A_LEAF [DEPTH]
"""

import sys

import pandas as pd
from sklearn.metrics import classification_report, confusion_matrix
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

file, target, criterion, least, *depth = sys.argv[1:]
x = pd.read_csv(file)
y = x.pop(target).astype("category").cat.codes
x_train, x_test, y_train, y_test = train_test_split(
    pd.get_dummies(x), y, test_size=0.3, stratify=y, random_state=1
)
tree = DecisionTreeClassifier(
    criterion=criterion, min_samples_leaf=int(least), max_depth=int(depth[0]) if depth else None
).fit(x_train, y_train)
for actual, said in ((y_train, tree.predict(x_train)), (y_test, tree.predict(x_test))):
    print(confusion_matrix(actual, said), classification_report(actual, said), sep="\n")
