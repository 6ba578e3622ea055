// Runs a chart in Qt. Each line of the input is the data of a tick, and each line of the output is the reply, with the active states.
#include <QCoreApplication>
#include <QJsonDocument>
#include <QScxmlStateMachine>
#include <iostream>

int main(int count, char **arguments) {
    QCoreApplication application(count, arguments);
    QScxmlStateMachine *chart = QScxmlStateMachine::fromFile(arguments[1]);
    for (const QScxmlError &error : chart->parseErrors()) qFatal("%s", qPrintable(error.toString()));

    auto tick = [&] {
        std::string line;
        if (!std::getline(std::cin, line)) return application.exit(0);
        chart->submitEvent("tick", QJsonDocument::fromJson(line.c_str()).toVariant());
    };
    auto reply = [&](const QScxmlEvent &event) {
        QVariantMap data = event.data().toMap();
        data["states"] = chart->activeStateNames(false);
        std::cout << QJsonDocument::fromVariant(data).toJson(QJsonDocument::Compact).constData() << "\n";
        tick();
    };
    chart->connectToEvent("decision", reply);
    chart->connectToEvent("problem", reply);
    chart->connectToEvent("error.*", [](const QScxmlEvent &event) { qFatal("%s", qPrintable(event.errorMessage())); });
    chart->start();
    QMetaObject::invokeMethod(&application, tick, Qt::QueuedConnection);
    return application.exec();
}
