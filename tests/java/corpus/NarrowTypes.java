// Fields, statics and arrays of every primitive type: sign extension, compound assignment, untouched neighbours.
public class NarrowTypes {
    boolean z; byte b; char c; short s; int i; float f; long l; double d; Object o;
    static boolean sz; static byte sb; static char sc; static short ss; static float sf; static long sl;

    String show() { return z + " " + b + " " + (int) c + " " + s + " " + i + " " + f + " " + l + " " + d + " " + o; }

    static byte asByte(int v) { return (byte) v; }

    static char asChar(int v) { return (char) v; }

    public static void main(String[] args) {
        NarrowTypes n = new NarrowTypes();
        System.out.println(n.show());
        boolean[] zs = new boolean[3];
        byte[] bs = new byte[3];
        char[] cs = new char[3];
        short[] shorts = new short[3];
        float[] fs = new float[3];
        for (int step : new int[] {100, 100, -1, 32767, 40000, -70000}) {
            n.z ^= true; n.b += step; n.c += step; n.s += step; n.i += step * 0.5; n.f += step; n.l -= step; n.d++;
            sz = !sz; sb -= step; sc -= step; ss *= 3; ss += step; sf -= step; sl += step;
            zs[1] ^= true; bs[1] += step; cs[1] += step; shorts[1] += step; fs[1] += step / 4f;
            System.out.println(n.show());
            System.out.println(sz + " " + sb + " " + (int) sc + " " + ss + " " + sf + " " + sl);
            for (int k = 0; k < 3; k++) {
                System.out.println(zs[k] + " " + bs[k] + " " + (int) cs[k] + " " + shorts[k] + " " + fs[k]);
            }
            System.out.println(asByte(step) + asChar(step));
        }
        byte shifted = -16;
        shifted >>>= 2;
        System.out.println(shifted);
    }
}
