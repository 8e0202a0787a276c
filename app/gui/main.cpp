#include "app/gui/main_window.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTimer>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("shaderscope");
    QApplication::setApplicationName("shaderscope");
    QApplication::setDesktopFileName("org.shaderscope.Shaderscope");  // Wayland finds the icon by it.
    QApplication::setApplicationVersion(SHADERSCOPE_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription("Shows what a shader takes and gives, and why.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("files", "Shaders or a folder of them to open.", "[PATH...]");
    parser.process(application);

    shaderscope::ui::MainWindow window;
    window.start(parser.positionalArguments());
    window.show();
    // Drawing it at each of the desktop's sizes would hold up the first frame.
    QTimer::singleShot(100, [] { QApplication::setWindowIcon(shaderscope::ui::iconOf({"shaderscope"})); });
    return QApplication::exec();
}
