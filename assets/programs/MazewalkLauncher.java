import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/**
 * Runs a student's main again and again in one virtual machine, which is slow to start.
 *
 * Each line on standard input has two numbers of bytes, and asks for one run: from the file "input"
 * to "output" and "errors", which may grow as long as the first. The second is the stack's size.
 * The reply is a line with the exit status.
 * The classes are loaded anew each time, so that static fields start afresh.
 *
 * Arguments: the folder with those files and "classes"; then a stack's size, for one plain run.
 */
public class MazewalkLauncher {
    public static void main(String[] arguments) throws Throwable {
        Path folder = Paths.get(arguments[0]), classes = folder.resolve("classes");
        String main = mainClass(classes);
        if (arguments.length > 1) {
            if (System.getenv("MAZEWALK_UNBUFFERED") != null) {
                System.setIn(trickle());
            }
            String status = run(classes, main, Long.parseLong(arguments[1]));
            System.out.flush();
            System.exit(Integer.parseInt(status));
        }
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = System.out;
        // What was printed before the machine is ended must reach its file.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.flush()));
        replies.println("ready");
        for (String line; (line = requests.readLine()) != null; ) {
            String[] sizes = line.split(" ");
            int most = Integer.parseInt(sizes[0]);
            try (InputStream input = new BufferedInputStream(open(folder.resolve("input")));
                    PrintStream output = limited(folder.resolve("output"), most, true);
                    PrintStream errors = limited(folder.resolve("errors"), most, false)) {
                System.setIn(input);
                System.setOut(output);
                System.setErr(errors);
                resetIO();
                line = run(classes, main, Long.parseLong(sizes[1]));
            }
            replies.println(line);
        }
    }

    static InputStream open(Path file) throws IOException {
        return new FileInputStream(file.toFile());
    }

    /** Standard input that gives one byte to each read, so that nothing is read ahead. */
    static InputStream trickle() {
        InputStream input = new FileInputStream(FileDescriptor.in);
        return new InputStream() {
            @Override
            public int read() throws IOException {
                return input.read();
            }

            @Override
            public int read(byte[] bytes, int from, int count) throws IOException {
                return input.read(bytes, from, Math.min(count, 1));
            }
        };
    }

    /** From Java 25, the class IO keeps a reader of the first System.in that it meets. */
    static void resetIO() throws IllegalAccessException {
        try {
            for (Field field : Class.forName("java.lang.IO").getDeclaredFields()) {
                if (Reader.class.isAssignableFrom(field.getType())) {
                    field.setAccessible(true);
                    field.set(null, null);
                }
            }
        } catch (ClassNotFoundException older) {
            // There is nothing to reset.
        }
    }

    /** The exit status, once main and the threads that it started have ended. */
    static String run(Path classes, String main, long stack) throws InterruptedException {
        int[] status = {0};
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        Runnable program = () -> {
            try {
                call(classes, main);
            } catch (mazewalk.MazewalkExit exit) {
                status[0] = exit.status;
            } catch (Throwable error) {
                error.printStackTrace();
                status[0] = 1;
            }
        };
        Thread first = new Thread(null, program, "main", stack);
        first.start();
        first.join();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (!thread.isDaemon() && !before.contains(thread)) {
                thread.join();
            }
        }
        return String.valueOf(status[0]);
    }

    static void call(Path classes, String main) throws Throwable {
        Class<?> owner = loader(classes).loadClass(main);
        Method method = mainMethod(owner);
        method.setAccessible(true);
        try {
            Object instance = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = owner.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            if (method.getParameterCount() == 0) {
                method.invoke(instance);
            } else {
                method.invoke(instance, (Object) new String[0]);
            }
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }

    /** From Java 25, main need not be public or static, and need not take arguments. */
    static Method mainMethod(Class<?> owner) throws NoSuchMethodException {
        try {
            return owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            return owner.getDeclaredMethod("main");
        }
    }

    static ClassLoader loader(Path classes) throws IOException {
        return new URLClassLoader(new URL[] {classes.toUri().toURL()});
    }

    /** The class that has a main. Of several, the one that judges run: Main. */
    static String mainClass(Path classes) throws IOException {
        List<Path> files = Files.walk(classes).sorted().collect(Collectors.toList());
        String found = "Main";
        boolean hasArguments = false;
        for (Path file : files) {
            String name = classes.relativize(file).toString().replace(File.separatorChar, '.');
            if (!name.endsWith(".class")) {
                continue;
            }
            name = name.substring(0, name.length() - ".class".length());
            Method method;
            try {
                method = mainMethod(loader(classes).loadClass(name));
            } catch (ReflectiveOperationException error) {
                continue;
            }
            if (hasArguments && method.getParameterCount() == 0) {
                continue;
            }
            found = name;
            hasArguments = method.getParameterCount() > 0;
            if (name.equals("Main") || name.endsWith(".Main")) {
                break;
            }
        }
        return found;
    }

    /** Past `most` bytes it drops the rest, or with `fatal` ends the virtual machine. */
    static PrintStream limited(Path path, int most, boolean fatal) throws IOException {
        OutputStream file = new FileOutputStream(path.toFile()) {
            int written = 0;

            @Override
            public void write(byte[] bytes, int from, int count) throws IOException {
                if (written < most) {
                    super.write(bytes, from, count);
                    written += count;
                } else if (fatal) {
                    Runtime.getRuntime().halt(1);
                }
            }
        };
        return new PrintStream(new BufferedOutputStream(file), false, "UTF-8");
    }
}
