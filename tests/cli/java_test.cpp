// Giving the program Java: as source, as classes, and with mistakes.

#include "tests/cli/jdk.hpp"

#include <QStringEncoder>

namespace {

QByteArray program(const QByteArray& body, const QByteArray& more = {}) {
    return "public class Demo {\n    public static void main(String[] args) throws Exception {\n        " +
           body + "\n    }\n" + more + "}\n";
}

struct Java : Jdk {
    /// Returns its exit status.
    int runMain(const QByteArray& body, const QStringList& more = {}) {
        write("Demo.java", program(body));
        return run(QStringList{"run", "Demo.java"} + more);
    }
};

TEST_SUITE("java") {

    TEST_CASE_FIXTURE(Jdk, "with nobody watching, each collector keeps a large, tangled heap whole") {
        compile({SOURCE_DIR "/tests/bench/java/Graph.java", SOURCE_DIR "/tests/bench/java/Churn.java"});
        for (const QStringList& program : {QStringList{"Graph", "50000"}, {"Churn", "400000"}}) {
            const QByteArray expected = java(program).out;
            for (const QString collector : {"generational", "mark-sweep", "mark-compact", "copying"}) {
                CHECK(run(QStringList{"run", "-cp", "classes", "-Xmx48m", "--set", "verify=true", "--set",
                                      "collector=" + collector} +
                          program) == 0);
                CHECK(out == expected);
            }
        }
    }

    TEST_CASE_FIXTURE(
        Shell, "a pretenured object that fits in a TLAB goes to eden once the old generation is full") {
        write("Fill.java",
              "public class Fill { public static void main(String[] a) { byte[][] all = new byte[110][];"
              "for (int i = 0; i < all.length; ++i) { all[i] = new byte[100_000]; } } }");
        CHECK(run({"run", "Fill.java", "-Xmx20m", "-Xmn10m", "-XX:PretenureSizeThreshold=50000"}) == 0);
    }

    TEST_CASE_FIXTURE(Java, "an extension in capitals is named as the cause") {
        write("Demo.JAVA", program(""));
        CHECK(run({"run", "Demo.JAVA"}) == 2);
        CHECK(err.contains("in lower case"));
    }

    TEST_CASE_FIXTURE(Java, "arguments, properties and assertions reach the program") {
        const QByteArray body =
            R"(System.out.println(String.join("|", args) + System.getProperty("k")); assert args.length == 0 : "none";)";
        CHECK(runMain(body, {"-Dk=v,w", "--", "a b", "中", "-x"}) == 0);
        CHECK(out == "a b|中|-xv,w\n");
        CHECK(runMain(body, {"-ea", "a"}) == 1);
        CHECK(err.contains(
            "Exception in thread \"main\" java.lang.AssertionError: none\n\tat Demo.main(Demo.java:3)\n"));
    }

    TEST_CASE_FIXTURE(
        Java, "a package line works wherever the file lies, and classes are found in folders and jars") {
        const QByteArray text = "package a.b;\n" + program("System.out.println(Helper.word());");
        const QByteArray helper = "package a.b; class Helper { static String word() { return \"found\"; } }";
        QDir{folder.path()}.mkpath("my src/a/b");
        write("my src/a/b/Demo.java", text);
        write("my src/a/b/Helper.java", helper);
        write("Demo.java", text + helper.mid(12));
        compile({"Demo.java"});
        REQUIRE(tool("jar", {"cf", "demo.jar", "-C", "classes", "."}).status == 0);
        for (const QStringList& arguments :
             std::vector<QStringList>{{"my src/a/b/Demo.java"},
                                      {"Demo.java"},
                                      {"classes/a/b/Demo.class"},
                                      {"-cp", "classes", "a.b.Demo"},
                                      {"-cp", "my src:demo.jar", "a.b.Demo"}}) {
            INFO(arguments.join(' ').toStdString());
            CHECK(run(QStringList{"run"} + arguments) == 0);
            CHECK(out == "found\n");
        }
        CHECK(run({"run", "-cp", "classes", "Demo"}) == 2);
        CHECK(err.contains("cannot find the class Demo"));
    }

    TEST_CASE_FIXTURE(Java, "a listing with no main says what can be called, and a scenario can choose") {
        write("Book.java", "public class Book { public static void testOne() { System.out.println(1); } void "
                           "two(String[] a) { System.out.println(a[0]); } }");
        CHECK(run({"run", "Book.java"}) == 2);
        CHECK(err.contains("testOne, two"));
        CHECK(run({"run", "Book.java", "--entry", "testOne"}) == 0);
        CHECK(out == "1\n");
        write(
            "s.json",
            R"({"java": "Book.java", "entry": "two", "args": ["$n"], "params": {"n": 2}, "flags": ["-Xmx1m", "-XX:+PrintGCDetails"]})");
        CHECK(run({"run", "s.json", "--set", "n=7"}) == 0);
        CHECK(out.startsWith("7\nHeap\n"));
    }

    TEST_CASE_FIXTURE(Java, "a file as Windows saves it runs as a clean one does") {
        const QByteArray text = program("System.out.println(\"中文\");");
        write("Demo.java", "\xEF\xBB\xBF" + QByteArray{text}.replace("\n", "\r\n"));
        CHECK(run({"run", "Demo.java"}) == 0);
        CHECK(out == "中文\n");
        write("Demo.java", QByteArray{text}.replace("中文", "\xD6\xD0\xCE\xC4"));
        CHECK(run({"run", "Demo.java"}) == 2);
        CHECK(err.contains("-encoding GBK"));
        CHECK(run({"run", "Demo.java", "-encoding", "GBK"}) == 0);
        CHECK(out == "中文\n");
    }

    TEST_CASE_FIXTURE(Java, "what javac says is shown, and what the library lacks is named with its line") {
        CHECK(runMain("int x = \"\";") == 2);
        CHECK(err.contains("Demo.java:3: error: incompatible types"));
        CHECK(runMain("java.util.stream.IntStream.range(0, 3).sum();") == 2);
        CHECK(err == "Demo.java:3: Stillpoint's class library has no java.util.stream.IntStream\n");
        CHECK(runMain("\"a\".chars();") == 2);
        CHECK(err == "Demo.java:3: Stillpoint's class library has no String.chars()\n");
    }

    TEST_CASE_FIXTURE(Java, "a program reaches no file, socket or process") {
        for (const char* body : {"new java.io.FileOutputStream(\"made\");", "new java.net.Socket();",
                                 "Runtime.getRuntime().exec(\"true\");", "new ProcessBuilder();",
                                 "System.loadLibrary(\"none\");"}) {
            CHECK(runMain(body) == 2);
            CHECK(err.contains("class library has no"));
        }
        CHECK_FALSE(QFile::exists(folder.filePath("made")));
        write("Demo.java", program("own();", "static native void own();"));
        CHECK(run({"run", "Demo.java"}) == 2);
        CHECK(err.contains("runs no native code"));
    }

    TEST_CASE_FIXTURE(Java, "without a JDK, a source file says so and a lesson still runs") {
        const auto runBare = [this](const QString& file) {
            process.setEnvironment({"PATH=" + folder.path()});
            process.setWorkingDirectory(folder.path());
            process.start(PROGRAM, {"run", file});
            return finish();
        };
        write("Demo.java", program(""));
        CHECK(runBare("Demo.java") == 2);
        CHECK(err.contains("there is no javac in JAVA_HOME or on PATH"));
        CHECK(runBare("java-locals") == 0);
    }

    TEST_CASE_FIXTURE(Java, "running out of heap or of stack throws, and an endless program can be ended") {
        CHECK(
            runMain(
                "java.util.List<int[]> all = new java.util.LinkedList<>(); while (true) all.add(new int[3]);",
                {"-Xmx2m", "--report", "r.json"}) == 1);
        CHECK(err.contains("java.lang.OutOfMemoryError: Java heap space"));
        CHECK(report()["outcome"] == "out-of-memory");
        CHECK(runMain("main(args);", {"-Xss200m", "--set", "tier=c2"}) == 1);
        CHECK(err.startsWith(
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Demo.main(Demo.java:3)\n"));
        CHECK(runMain("while (true) {}", {"--for", "200ms"}) == 0);
        CHECK(runMain("Thread.currentThread().join();", {"--report", "r.json"}) == 1);
        CHECK(report()["outcome"] == "deadlock");
    }

    TEST_CASE_FIXTURE(Java, "more threads than there are places can run, one after another") {
        CHECK(runMain("int[] n = {0}; for (int i = 0; i < 600; i++) { Thread t = new Thread(() -> n[0]++); "
                      "t.start(); t.join(); } System.out.println(n[0]);") == 0);
        CHECK(out == "600\n");
    }
}

} // namespace
