"""Counts a corpus on Apache Spark, into Parquet that `joshiki build` reads.

    spark-submit spark/count.py INPUT... --out DIR [--extract 'joshiki extract --user-dictionary words.csv']

Each input is UTF-8 text with a paragraph a line, and `joshiki` must be installed on every executor.
"""
import argparse
import re
from functools import reduce

from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as F

COUNTS = """
    WITH sentences AS (SELECT file, source, first(observations) AS observations FROM parsed GROUP BY file, source, text),
    observations AS (SELECT source, explode(observations) AS line FROM sentences),
    counts AS (SELECT source, split(line, '\t') AS f, double(count(*)) AS count FROM observations GROUP BY source, line)
    SELECT source, f[0] AS kind, f[1] AS noun,
        if(size(f) > 3, f[2], '') AS particle,
        CASE WHEN size(f) > 3 THEN f[3] WHEN f[0] = 'words' THEN f[2] ELSE '' END AS predicate,
        CASE WHEN size(f) = 5 THEN f[4] WHEN f[0] IN ('of', 'and', 'kind', 'dictionary') THEN f[2] ELSE '' END AS other,
        count
    FROM counts
"""


def by_sentence(lines):
    """Groups the output of `extract --sentences` into pairs of a sentence and its observations."""
    text, observations = "", []
    for line in lines:
        if line.startswith("sentence\t"):
            yield text, observations
            text, observations = line, ["sentences\t\t"]
        else:
            observations.append(re.sub("^dictionary", "dictionary\t", line))
    yield text, observations


def parse(spark, file, extract):
    source = re.sub(r"(\.txt)?(\.(gz|bz2|zst))?$", "", file.rsplit("/", 1)[-1], count=1)
    lines = spark.sparkContext.textFile(file).pipe(f"{extract} --sentences --format lines --workers 1", checkCode=True)
    sentences = lines.mapPartitions(by_sentence).toDF("text string, observations array<string>")
    return sentences.withColumns({"file": F.lit(file), "source": F.lit(source)})


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("inputs", nargs="+", help="files, folders or globs that Spark can read")
    parser.add_argument("--out", required=True, help="a new folder for the counts")
    parser.add_argument("--extract", default="joshiki extract", help="the command that executors run")
    args = parser.parse_args()

    spark = SparkSession.builder.appName("joshiki count").getOrCreate()
    files = [row.path for row in spark.read.format("binaryFile").load(args.inputs).select("path").distinct().collect()]
    reduce(DataFrame.union, (parse(spark, file, args.extract) for file in files)).createOrReplaceTempView("parsed")
    spark.sql(COUNTS).write.parquet(args.out, compression="zstd")


if __name__ == "__main__":
    main()
