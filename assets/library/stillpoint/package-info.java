/**
 * What lies between the class library and the virtual machine. Stack traces leave out its frames.
 *
 * <p>A few classes in java.* have public members that the JDK lacks, for use from other packages of the library. Each
 * takes a first parameter of type Vm, always null, so that no program can name it or override it by accident.
 */
package stillpoint;
