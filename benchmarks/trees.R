# Usage: Rscript trees.R FILE.csv c50|rpart ARGUMENTS
# ARGUMENTS are R's, for the learner. Prints the seconds, and the leaves or rules.
given <- commandArgs(trailingOnly = TRUE)
data <- as.data.frame(data.table::fread(given[1], stringsAsFactors = TRUE, na.strings = ""))
arguments <- function() eval(parse(text = paste0("list(", given[3], ")")))
now <- function() as.numeric(Sys.time())

c50 <- function() {
  # Its own clock counts tenths, so a short run is timed around the compiled call instead.
  compiled <- NA
  timed <- function(...) {
    list(...)
    start <- now()
    on.exit(compiled <<- now() - start)
    base::.C(...)
  }
  learn <- getS3method("C5.0", "default")
  environment(learn) <- list2env(list(.C = timed), parent = asNamespace("C50"))
  inputs <- data[setdiff(names(data), "y")]
  model <- do.call(learn, c(list(quote(inputs), quote(data$y)), arguments()))
  own <- as.numeric(sub("(?s).*Time: ([0-9.]+) secs.*", "\\1", model$output, perl = TRUE))
  c(if (isTRUE(own >= 2)) own else compiled, sum(model$size, na.rm = TRUE))
}

cart <- function() {
  start <- now()
  model <- rpart(y ~ ., data, control = do.call(rpart.control, arguments()), y = FALSE)
  if (model$control$xval > 0) {
    model <- prune(model, model$cptable[which.min(model$cptable[, "xerror"]), "CP"])
  }
  c(now() - start, sum(model$frame$var == "<leaf>"))
}

library(if (given[2] == "c50") "C50" else "rpart", character.only = TRUE)
work <- if (given[2] == "c50") c50 else cart
began <- now()
best <- work()
while (now() - began < 0.5) best <- pmin(best, work())
cat(best, "\n")
