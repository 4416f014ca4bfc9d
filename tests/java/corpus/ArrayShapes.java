// multianewarray, ragged and empty arrays, array clone, covariance and type tests on arrays.
public class ArrayShapes {
    static String kinds(Object o) {
        return o.getClass().getName() + " " + (o instanceof Object[]) + " " + (o instanceof int[]) + " "
            + (o instanceof CharSequence[]) + " " + (o instanceof Object[][]) + " " + (o instanceof Cloneable) + " "
            + (o instanceof java.io.Serializable) + " " + (o instanceof Cloneable[]);
    }

    public static void main(String[] args) {
        long[][][] cube = new long[2][3][4];
        for (int i = 0; i < 24; i++) cube[i / 12][i / 4 % 3][i % 4] = (long) i << 33;
        for (long[][] plane : cube) for (long[] row : plane) System.out.println(row[0] + row[3]);
        String[][][] partial = new String[2][2][];
        System.out.println((partial[1][1] == null) + " " + (partial[0] != partial[1]) + " " + new int[0][5].length);
        int[][] pascal = new int[8][];
        for (int i = 0; i < 8; i++) {
            pascal[i] = new int[i + 1];
            pascal[i][0] = pascal[i][i] = 1;
            for (int j = 1; j < i; j++) pascal[i][j] = pascal[i - 1][j - 1] + pascal[i - 1][j];
        }
        int[][] shallow = pascal.clone();
        int[] copy = pascal[7].clone();
        shallow[7][3] = -1;
        System.out.println(pascal[7][3] + " " + copy[3] + " " + (shallow == pascal));
        Object[] all = {cube, cube[0][0], partial, pascal, copy, args, new Object[0], new byte[1][1], new Runnable[0]};
        for (Object o : all) System.out.println(kinds(o));
        try {
            System.out.println(new int[0][args.length - 3].length);
        } catch (NegativeArraySizeException e) {
            System.out.println(e.getMessage());
        }
    }
}
