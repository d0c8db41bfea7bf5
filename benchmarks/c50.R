# Usage: Rscript c50.R TRAINING.csv TESTING.csv
# Prints C5.0's own clock, the whole call's seconds, the leaves and the test error in percent.
library(C50)
files <- commandArgs(trailingOnly = TRUE)
read <- function(path) {
  as.data.frame(data.table::fread(path, stringsAsFactors = TRUE, na.strings = ""))
}
training <- read(files[1])
testing <- read(files[2])
inputs <- setdiff(names(training), "y")
call <- system.time(
  model <- C5.0(training[inputs], training$y, control = C5.0Control(subset = FALSE))
)
own <- sub("(?s).*Time: ([0-9.]+) secs.*", "\\1", model$output, perl = TRUE)
wrong <- as.character(predict(model, testing[inputs])) != as.character(testing$y)
cat(own, call[["elapsed"]], model$size, 100 * mean(wrong), "\n")
